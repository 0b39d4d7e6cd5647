# NOT BUILT: this file was written without a Docker engine to try it on. See README.md.
FROM python:3.11-slim
WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md ./
COPY assistant assistant
RUN pip install --no-cache-dir --no-deps . \
    && useradd --create-home assistant \
    && install -d -o assistant data documents
USER assistant
VOLUME /app/data
EXPOSE 8000
HEALTHCHECK --start-period=120s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://localhost:8000/health')"]
CMD ["assistant", "serve", "--host", "0.0.0.0"]
