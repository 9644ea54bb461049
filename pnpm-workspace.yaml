packages:
  - packages/*
  - packages/testkit/bench
  - docs/examples/operator
onlyBuiltDependencies:
  - esbuild
