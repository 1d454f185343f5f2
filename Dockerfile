# The image holds the service alone: give it a DATABASE_URL, as docker-compose.yml does.

FROM --platform=$BUILDPLATFORM golang:1.26-alpine AS build
# The base image may be a patch release behind go.mod.
ENV CGO_ENABLED=0 GOTOOLCHAIN=auto
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION=dev
RUN GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/roundkeeper ./cmd/roundkeeper

FROM alpine:3.22
RUN adduser -D -H -u 10001 roundkeeper
COPY --from=build /out/roundkeeper /usr/local/bin/
USER 10001:10001
ENV ROUNDKEEPER_ADDR=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["roundkeeper", "health"]
ENTRYPOINT ["roundkeeper"]
CMD ["serve"]
