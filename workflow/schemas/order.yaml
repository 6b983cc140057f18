properties:
  order:
    type: object
    properties:
      rate: {$ref: "#/$defs/positive"}
      runs: {$ref: "#/$defs/count"}
      seed: {$ref: "#/$defs/seed"}
      classes:
        type: object
        properties:
          trials: {$ref: "#/$defs/count"}
      nouns:
        type: object
        properties:
          trials: {$ref: "#/$defs/count"}
          longest: {$ref: "#/$defs/count"}
          shared_start: {type: number, minimum: 0, maximum: 1}
      models:
        type: object
        properties:
          categories: &model
            type: object
            properties:
              fixed: {$ref: "#/$defs/names"}
              random: {$ref: "#/$defs/names"}
              tested: {$ref: "#/$defs/names"}
          nouns: *model
