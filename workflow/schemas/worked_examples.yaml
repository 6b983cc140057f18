properties:
  worked_examples:
    type: object
    properties:
      seed: {$ref: "#/$defs/seed"}
      ring:
        type: object
        properties:
          size: {type: integer, minimum: 5, maximum: 200}
          inner: {type: number, minimum: 0}
          outer: {$ref: "#/$defs/positive"}
      convergence:
        type: object
        properties:
          rates: {type: array, items: {$ref: "#/$defs/share"}, minItems: 2, uniqueItems: true}
          horizon: {type: number, minimum: 1}
