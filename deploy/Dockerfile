# Build it from the project's root: docker build --file deploy/Dockerfile --tag terrace .

FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN --mount=type=cache,target=/root/.npm npm ci --omit=dev --ignore-scripts --no-audit
RUN node deploy/bin/terrace.js build

FROM node:24-slim
RUN install --directory --owner=1000 --group=1000 --mode=700 /data
WORKDIR /app
# Owned by root, so the site cannot change its own code. It writes to /data and /tmp only.
COPY --from=build /app .
ENV NODE_ENV=production TERRACE_MODE=live TERRACE_DATA=/data HOST=0.0.0.0 PORT=3000 \
    PATH=/app/node_modules/.bin:$PATH
# The image's "node" user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=8s --start-period=5m \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["terrace"]
CMD ["start"]
