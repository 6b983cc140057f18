properties:
  studies: {type: object}
