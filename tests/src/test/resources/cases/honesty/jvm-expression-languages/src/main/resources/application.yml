cart:
  limit: 3
