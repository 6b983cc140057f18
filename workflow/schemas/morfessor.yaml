properties:
  morfessor:
    type: object
    properties:
      corpora:
        type: object
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties:
          type: object
          required: [input, language]
          properties:
            input: {$ref: "#/$defs/name"}
            language: {enum: [fi, en]}
            tokens: {$ref: "#/$defs/positive"}
            types: {type: [integer, "null"], minimum: 1}
            shares: {type: array, uniqueItems: true, items: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}}
      main:
        type: object
        properties:
          fi: {$ref: "#/$defs/name"}
          en: {$ref: "#/$defs/name"}
      seed: {$ref: "#/$defs/seed"}
      threshold: {type: [number, "null"], exclusiveMinimum: 1}
      smoothing: {type: number, minimum: 0}
      more_orders: {type: array, items: {$ref: "#/$defs/count"}}
      resamples: {$ref: "#/$defs/count"}
      comparison:
        type: object
        properties:
          network: {$ref: "#/$defs/name"}
          words: {type: [integer, "null"], minimum: 1}
          folds: {type: integer, minimum: 2}
          common: {type: string}
          predictors:
            type: object
            required: [frequency]
            additionalProperties: {type: string}
