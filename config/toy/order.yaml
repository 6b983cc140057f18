inputs:
  order_choices:
    embedded: {files: [toy/order/choices.tsv]}

order:
  runs: 20
  nouns: {longest: 10000}
