packages:
  - packages/*
  - packages/testkit/bench
permissions:
  tsdown:
    skills: false
