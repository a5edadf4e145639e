# From the repository's root: docker build -f deploy/Dockerfile -t understudy .
FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/understudy \
    && /opt/understudy/bin/pip install --no-cache-dir --constraint requirements.lock .

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home understudy && install -d -o understudy -m 700 /data
COPY --from=build /opt/understudy /opt/understudy
# Without DATABASE_URL, the SQLite file is /data/understudy/understudy.sqlite3.
ENV PATH=/opt/understudy/bin:$PATH XDG_DATA_HOME=/data WEBHOOK_LISTEN=0.0.0.0:8080
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=15s --start-period=60s CMD ["understudy", "health"]
ENTRYPOINT ["understudy"]
CMD ["run"]
