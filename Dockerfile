FROM python:3.11-slim AS build
COPY pyproject.toml constraints.txt README.md /src/
COPY bot /src/bot
COPY cogs /src/cogs
COPY engine /src/engine
COPY migrations /src/migrations
RUN python3 -m venv /opt/roundkeeper
RUN /opt/roundkeeper/bin/pip install --quiet --constraint /src/constraints.txt /src[postgres]

FROM python:3.11-slim
COPY --from=build /opt/roundkeeper /opt/roundkeeper
RUN useradd --uid 10001 roundkeeper && install -d -o roundkeeper -m 700 /data
ENV PATH=/opt/roundkeeper/bin:$PATH
ENV ROUNDKEEPER_HEALTH_PORT=8080
USER 10001
# The database, the backups and an optional config.toml are all found from here.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --timeout=15s --start-period=1m \
    CMD python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:$ROUNDKEEPER_HEALTH_PORT/health')"
ENTRYPOINT ["roundkeeper"]
CMD ["run"]
