# The files of this folder are merged into one JSON Schema. No object takes unknown keys.
type: object
$defs:
  name: {type: string, pattern: "^[A-Za-z][A-Za-z0-9_]*$"}
  names: {type: array, items: {type: string}}
  count: {type: integer, minimum: 1}
  seed: {type: integer, minimum: 0}
  positive: {type: number, exclusiveMinimum: 0}
  share: {type: number, exclusiveMinimum: 0, maximum: 1}
  layout: &layout
    columns: {type: object, additionalProperties: {type: string}}
    format: {type: string}
    encoding: {type: string}
    missing: {type: array, items: {type: [string, number]}}
    decimal: {enum: [".", ","]}
    sheet: {type: string}
properties:
  results: {type: string, minLength: 1}
  toy: {type: boolean}
  require_all: {type: boolean}
  run: {$ref: "#/$defs/names", minItems: 1}
  inputs:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      properties:
        <<: *layout
        about: {type: string}
        data: {enum: [original, printed, open, analogue, simulated, toy]}
        path: {type: [string, array, "null"], items: {type: string}}
        public:
          type: object
          required: [source]
          properties:
            <<: *layout
            source: {type: string}
            files: {$ref: "#/$defs/names"}
        embedded:
          type: object
          required: [files]
          properties:
            <<: *layout
            files: {$ref: "#/$defs/names"}
