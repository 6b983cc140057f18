properties:
  german:
    type: object
    properties:
      lexicon:
        type: object
        properties:
          max_morphemes: {$ref: "#/$defs/count"}
          events: {$ref: "#/$defs/count"}
          tagged_forms: {$ref: "#/$defs/count"}
      design:
        type: object
        properties:
          pairs: {type: integer, minimum: 5}
          transparent_above: {type: number}
          opaque_below: {type: number}
          seed: {$ref: "#/$defs/seed"}
      network:
        type: object
        properties:
          cue_size: {type: integer, minimum: 2}
          rate: {$ref: "#/$defs/share"}
          seed: {$ref: "#/$defs/seed"}
      orders: {$ref: "#/$defs/count"}
      example:
        type: object
        properties:
          prime: {type: string}
          target: {type: string}
      offsets:
        type: object
        properties:
          preactivation: {type: number, minimum: 0}
          activation: {type: number, minimum: 0}
      substitutes: {type: object, additionalProperties: {type: string}}
      trimming:
        type: object
        properties:
          shortest: {type: [number, "null"]}
          longest: {type: [number, "null"]}
      models:
        type: object
        properties:
          random: {type: string, minLength: 1}
          quantile_random: {type: string, minLength: 1}
          quantiles:
            type: array
            minItems: 2
            uniqueItems: true
            items: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}
          tensor_basis: {type: integer, minimum: 3}
          diagnostics: {type: boolean}
      simulation:
        type: object
        properties:
          subjects: {type: integer, minimum: 4}
          seed: {$ref: "#/$defs/seed"}
          prime_types:
            type: object
            properties:
              synonym: {type: number}
              transparent: {type: number}
              opaque: {type: number}
              form: {type: number}
              log_frequency: {type: number}
          measures:
            type: object
            properties:
              log_activation: {type: number}
              log_preactivation: {type: number}
              cosine: {type: number}
      contrast:
        type: object
        properties:
          words: {$ref: "#/$defs/count"}
          events: {$ref: "#/$defs/count"}
