properties:
  studies:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      required: [rts]
      properties:
        title: {type: string}
        about: {type: string}
        rts: {type: string}
        trim:
          type: object
          properties:
            shortest: {$ref: "#/$defs/positive"}
            longest: {$ref: "#/$defs/positive"}
            keep_errors: {type: boolean}
        join:
          type: array
          items:
            type: object
            required: [table]
            properties:
              table: {type: string}
              by: {$ref: "#/$defs/names", minItems: 1}
        networks: {$ref: "#/$defs/names", uniqueItems: true}
        lexicon:
          type: object
          required: [frequencies, vectors]
          properties:
            frequencies: {type: string}
            vectors: {type: string}
            grams: {$ref: "#/$defs/count"}
            learning: {enum: [endstate, frequency]}
            neighbours: {$ref: "#/$defs/count"}
        surprisal:
          type: object
          required: [frequencies]
          properties:
            frequencies: {type: string}
            models: {type: array, items: {enum: [ngram, baseline, catmap]}, minItems: 1}
            order: {$ref: "#/$defs/count"}
            dampening: {enum: [types, log, tokens]}
            seed: {$ref: "#/$defs/seed"}
        models:
          type: object
          propertyNames: {$ref: "#/$defs/name"}
          additionalProperties: {$ref: "#/$defs/fit"}
        folds: {type: integer, minimum: 0}
        seed: {$ref: "#/$defs/seed"}
