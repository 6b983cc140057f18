properties:
  elp:
    type: object
    properties:
      networks:
        type: object
        properties:
          g2l: {$ref: "#/$defs/name"}
          l2l: {$ref: "#/$defs/name"}
      formulas:
        type: object
        properties:
          classical: {type: string}
          learning: {type: string}
      activation_offset: {$ref: "#/$defs/positive"}
      example_word: {type: string, minLength: 1}
      folds: {type: integer, minimum: 2}
      permutations: {$ref: "#/$defs/count"}
      seed: {$ref: "#/$defs/seed"}
      variants: {$ref: "#/$defs/names", uniqueItems: true}
