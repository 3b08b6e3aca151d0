#!/usr/bin/env bash
# Apache Airflow 3.1.8 (core and task SDK), Apache-2.0. Usage: airflow.sh DEST
# shellcheck source-path=SCRIPTDIR source=lib-conda-debian.sh
. "$(dirname "$0")/lib-conda-debian.sh"
conda_unpack python=3.12 apache-airflow-core=3.1.8=pyhcf101f3_0 apache-airflow-task-sdk=1.1.8=pyhcf101f3_1
copy_from "$(site_packages)" airflow -name '*.py'
