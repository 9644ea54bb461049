packages:
  - packages/*
  - packages/testkit/bench
onlyBuiltDependencies:
  - esbuild
