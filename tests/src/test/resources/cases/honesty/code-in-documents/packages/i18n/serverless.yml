functions:
  a:
    handler: ../../lib/fmt.formatLang
