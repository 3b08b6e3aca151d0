production:
  sweep:
    class: SweepJob
    schedule: every hour
