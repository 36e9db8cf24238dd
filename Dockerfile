# One image for `api`, `worker`, `migrate` and the operator's commands.

FROM node:26-trixie-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN node bin/build.js && npm prune --omit=dev --ignore-scripts

FROM node:26-trixie-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates procps \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o node -g node -m 700 /data /cache \
    && ln -s /app/bin/cloudpaper.js /usr/local/bin/cloudpaper
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/environment.yml /app/LICENSE ./
COPY --from=build /app/bin bin
COPY --from=build /app/network network
COPY --from=build /app/dist dist

USER node
ENV CLOUDPAPER_CACHE=/cache CLOUDPAPER_DATA=/data CLOUDPAPER_HOST=0.0.0.0
# The programs and OCR models go into the image, so that a container starts without downloads.
RUN cloudpaper setup && rm -rf /cache/conda-packages ~/.npm

EXPOSE 8080
ENTRYPOINT ["cloudpaper"]
CMD ["api"]
