properties:
  masked_priming:
    type: object
    properties:
      networks: {$ref: "#/$defs/names", minItems: 2, maxItems: 2}
      trimming:
        type: object
        properties:
          shortest: {type: [number, "null"], minimum: 0}
          longest: {type: [number, "null"], minimum: 0}
      experiment_1:
        type: object
        properties:
          <<: &terms
            random: {type: string, minLength: 1}
            classical: {type: string, minLength: 1}
            learning: {type: string, minLength: 1}
            added: {type: string, minLength: 1}
          skills: {type: string, minLength: 1}
      experiment_2:
        type: object
        properties: *terms
