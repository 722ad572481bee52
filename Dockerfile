# Debian's Python and Pango are the ones that .ci/run tests with.
FROM debian:bookworm-slim

RUN apt-get update \
    && apt-get install -y --no-install-recommends python3-venv ca-certificates tzdata fontconfig \
        libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-noto-core fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*

RUN --mount=target=/source python3 -m venv /opt/ledger \
    && /opt/ledger/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]"

RUN useradd --create-home ledger && install -d -o ledger -g ledger -m 700 /data
USER ledger
WORKDIR /data
ENV PATH=/opt/ledger/bin:$PATH WASTELAND_DATA=/data
VOLUME /data
EXPOSE 8000

HEALTHCHECK --start-period=2m CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/health/')"]
CMD ["wasteland", "serve", "--host", "0.0.0.0", "--port", "8000"]
