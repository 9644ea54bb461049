# Runs `espalier serve` with one configuration module, which must lie in this folder:
#   docker build --build-arg CONFIG=docs/examples/operator/espalier.config.ts --tag espalier .
FROM node:26-slim AS build
WORKDIR /source
COPY . .
RUN npm run setup && npm pack --pack-destination /tmp

FROM node:26-slim
ARG CONFIG=docs/examples/operator/espalier.config.ts
WORKDIR /app
COPY --from=build /tmp/espalier-*.tgz ./
RUN npm install ./espalier-*.tgz && npm cache clean --force
COPY ${CONFIG} espalier.config.ts
USER 1000
ENTRYPOINT ["node", "node_modules/espalier/dist/bin/espalier.js", "serve", "--config", "espalier.config.ts"]
