properties:
  corpora:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      required: [inputs]
      properties:
        inputs: {$ref: "#/$defs/names", minItems: 1, uniqueItems: true}
        lowercase: {type: boolean}
  networks:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      properties:
        like: {type: string}
        kind: {enum: [g2l, l2l]}
        corpus: {type: [string, "null"]}
        frequencies: {type: [string, "null"]}
        lowercase: {type: boolean}
        tokens: {$ref: "#/$defs/count"}
        cue_size: {$ref: "#/$defs/count"}
        rate: {$ref: "#/$defs/positive"}
        seed: {$ref: "#/$defs/seed"}
        share: {$ref: "#/$defs/share"}
        background: {type: boolean}
        norm: {enum: [l1, l2, mad]}
        vocabulary: {$ref: "#/$defs/count"}
        threshold: {type: number, minimum: -1, maximum: 1}
        precision: {enum: [auto, double, single]}
        shards: {$ref: "#/$defs/count"}
        threads: {$ref: "#/$defs/count"}
  measures:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      required: [words, networks]
      properties:
        words: {type: string}
        networks: {$ref: "#/$defs/names", minItems: 1, uniqueItems: true}
