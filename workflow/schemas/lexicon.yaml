$defs:
  lexicon_design:
    type: object
    properties:
      grams: {$ref: "#/$defs/count"}
      split: {enum: [random, careful, frequency]}
      share: {$ref: "#/$defs/share"}
      at_most: {type: [number, "null"], minimum: 0}
      features: {$ref: "#/$defs/names"}
      ridge: {type: number, minimum: 0}
      sample: {$ref: "#/$defs/count"}
      seed: {$ref: "#/$defs/seed"}
properties:
  lexicon:
    type: object
    properties:
      splits: {type: integer, minimum: 2}
      ridges: {type: array, items: {type: number, minimum: 0}}
      common:
        type: object
        properties:
          splits: {type: integer, minimum: 2}
          grams: {type: array, items: {$ref: "#/$defs/count"}, minItems: 1, uniqueItems: true}
