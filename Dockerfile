FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/sitrep \
    && /opt/sitrep/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[kafka,oidc,slack,tracing]"

FROM python:3.12-slim
RUN useradd --system --uid 10001 sitrep && install -d -o sitrep -m 700 /data
COPY --from=build /opt/sitrep /opt/sitrep
ENV PATH=/opt/sitrep/bin:$PATH SITREP_DATA_DIR=/data PYTHONUNBUFFERED=1
USER sitrep
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["sitrep", "serve", "--host", "0.0.0.0"]
