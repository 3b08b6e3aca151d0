jobs:
  a:
    steps:
      - run: python -c "from shop.tasks import reindex as r; r()"
      - run: poetry run invoke vacuum
      - run: docker compose run web fab warm_cache
