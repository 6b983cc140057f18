properties:
  malay:
    type: object
    properties:
      design: {$ref: "#/$defs/lexicon_design"}
      formula: {type: string}
      prefix_types: {$ref: "#/$defs/count"}
