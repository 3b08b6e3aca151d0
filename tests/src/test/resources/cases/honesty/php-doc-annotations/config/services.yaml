services:
  App\Post:
    calls:
      - hide: []
