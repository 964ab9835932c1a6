#!/bin/sh
# usage: pytest.sh PYTHON FOLDER...
python="$1"
shift
export PYTHONPATH="$PWD/bindings/python/site:$PWD" PYTHONDONTWRITEBYTECODE=1
exec "$python" -m pytest -q -p no:cacheprovider --junitxml="$XML_OUTPUT_FILE" "$@"
