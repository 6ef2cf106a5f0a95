# One image for the gateway and both workers. It holds the package as npm would install it.
FROM node:24-bookworm-slim AS build
WORKDIR /build
COPY . .
RUN npx --yes pnpm@10.34.11 install --frozen-lockfile --ignore-scripts
RUN npm run build && npm pack --ignore-scripts
RUN npm install --global --prefix /opt/jev --ignore-scripts ./jev-relay-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/jev /opt/jev
COPY --chmod=755 deploy/with-secrets /opt/jev/bin/with-secrets
# A new volume takes its owner and mode from the folder that it is mounted on.
RUN install -d -m 700 -o 1000 -g 1000 /var/lib/jev/state /var/lib/jev/grafana
ENV PATH=/opt/jev/bin:$PATH
ENV NODE_ENV=production
ENV XDG_CONFIG_HOME=/etc
ENV JEV_HOME=/var/lib/jev/state
USER 1000:1000
EXPOSE 8787
HEALTHCHECK --interval=5s --start-period=30s \
  CMD node -e "fetch('http://127.0.0.1:' + (process.env.JEV_PORT ?? 8787) + '/health').then((reply) => process.exit(reply.ok ? 0 : 1))"
CMD ["jev", "serve"]
