packages:
  - packages/*
onlyBuiltDependencies:
  - esbuild
