properties:
  mann:
    type: object
    properties:
      suffixes:
        type: array
        minItems: 1
        items:
          type: object
          required: [suffix, makes]
          properties:
            suffix: {type: string, pattern: "^[a-zäöüß]+$"}
            makes: {enum: [adjective, noun, verb, adverb]}
      most_unlisted: {$ref: "#/$defs/share"}
      longest_clause: {$ref: "#/$defs/count"}
      word2vec:
        type: object
        properties:
          dimensions: {type: integer, minimum: 3}
          window: {$ref: "#/$defs/count"}
          min_count: {$ref: "#/$defs/count"}
          epochs: {$ref: "#/$defs/count"}
          seed: {$ref: "#/$defs/seed"}
      dates:
        type: object
        properties:
          first: {type: integer}
          last: {type: integer}
          draws: {$ref: "#/$defs/count"}
          seed: {$ref: "#/$defs/seed"}
      lexicon:
        type: object
        properties:
          years: {type: array, minItems: 1, uniqueItems: true, items: {type: integer}}
          ranks: {type: array, minItems: 1, items: {$ref: "#/$defs/count"}}
          grams: {type: integer, minimum: 2}
          draws: {$ref: "#/$defs/count"}
          memorising_epochs: {$ref: "#/$defs/count"}
          deep:
            type: object
            properties:
              hidden: {$ref: "#/$defs/count"}
              rate: {$ref: "#/$defs/positive"}
              epochs: {$ref: "#/$defs/count"}
              patience: {$ref: "#/$defs/count"}
              seed: {$ref: "#/$defs/seed"}
