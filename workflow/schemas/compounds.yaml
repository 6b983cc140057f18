properties:
  compounds:
    type: object
    properties:
      design: {$ref: "#/$defs/lexicon_design"}
      example: {type: string}
      pivot_types: {type: integer, minimum: 2}
      network:
        type: object
        properties:
          hidden: {$ref: "#/$defs/count"}
          rate: {$ref: "#/$defs/positive"}
          epochs: {$ref: "#/$defs/count"}
          patience: {$ref: "#/$defs/count"}
