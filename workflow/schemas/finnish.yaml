properties:
  finnish:
    type: object
    properties:
      lexemes: {$ref: "#/$defs/count"}
      tokens: {$ref: "#/$defs/positive"}
      design: {$ref: "#/$defs/lexicon_design"}
      tsne:
        type: object
        properties:
          sample: {type: integer, minimum: 20}
          seed: {$ref: "#/$defs/seed"}
