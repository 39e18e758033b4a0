# Build from the repository's root:  docker build -f docker/Dockerfile -t rollem .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
RUN apt-get update \
 && apt-get install -y --no-install-recommends \
        cmake dpkg-dev esbuild file gcc libc6-dev make pkg-config \
        libcap-dev libcurl4-openssl-dev libjansson-dev libqrencode-dev libsqlite3-dev \
        libssl-dev libutf8proc-dev libuv1-dev libwebsockets-dev
WORKDIR /src
COPY . .
RUN cmake -B build && cmake --build build --parallel "$(nproc)" --target package

FROM ${BASE}
# The package brings the libraries, the CA certificates and the user. Making that user first fixes
# its number, so that a volume stays writable from one image to the next.
COPY --from=build /src/build/rollem_*.deb /tmp/
RUN groupadd --gid 10001 rollem \
 && useradd --uid 10001 --gid rollem --home-dir /data --shell /usr/sbin/nologin rollem \
 && install -d -o rollem -g rollem -m 700 /data \
 && apt-get update \
 && apt-get install -y --no-install-recommends /tmp/rollem_*.deb \
 && apt-get clean \
 && rm -rf /tmp/rollem_*.deb /var/lib/apt/lists/*

ENV ROLLEM_DATA=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["rollem", "health"]
ENTRYPOINT ["rollem"]
