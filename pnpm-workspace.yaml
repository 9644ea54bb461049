packages:
  - packages/*
  - packages/testkit/bench
