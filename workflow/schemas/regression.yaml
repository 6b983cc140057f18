$defs:
  fit_settings: &fit_settings
    formula: {type: string, minLength: 3}
    family: {enum: [gaussian, binomial, poisson]}
    method: {enum: [REML, ML]}
    select: {type: boolean}
    weights: {type: string}
    rho: {type: number, exclusiveMinimum: -1, exclusiveMaximum: 1}
    ar_start: {type: string}
    quantile: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}
  # A formula and its settings, for a study that brings its own table.
  fit:
    type: object
    required: [formula]
    properties: *fit_settings
properties:
  models:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      required: [table, formula]
      properties:
        <<: *fit_settings
        table: {type: string, minLength: 1}
