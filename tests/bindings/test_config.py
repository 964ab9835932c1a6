import dataclasses
import json
import pickle

import numpy as np
import pytest

import kernpick as kp
from kernpick import _core

config = kp.config


@pytest.mark.parametrize(
    ("name", "value", "reads"),
    [
        ("benchmark_kernel", np.True_, True),
        ("num_threads", np.int32(3), 3),
        ("workspace_limit", "256MiB", 256 << 20),
        ("deny_algorithms", ("a*", "b"), ["a*", "b"]),
        ("_compute_mode", "float32", "float32"),
        ("cache", "OFF", "off"),
        ("cache", "caf\udce9", "caf\udce9"),
    ],
)
def test_a_value_reads_back_in_its_canonical_form(name, value, reads):
    setattr(config, name, value)
    assert getattr(config, name) == reads
    assert type(getattr(config, name)) is type(reads)


@pytest.mark.parametrize(
    ("name", "value", "error", "message"),
    [
        ("benchmark_kernel", 1, TypeError, "benchmark_kernel must be true or false, not 1"),
        ("benchmark_kernel", "true", TypeError, "true or false"),
        ("num_threads", True, TypeError, "an integer"),
        ("num_threads", 2.0, TypeError, "not 2.0"),
        ("num_threads", -1, ValueError, "from 0 to 1024, not -1"),
        ("num_threads", 2**70, ValueError, "from 0 to 1024"),
        ("compute_mode", "float8", ValueError, '"default", "float32", "float16", not "float8"'),
        ("workspace_limit", "lots", ValueError, '"256MiB", not "lots"'),
        ("deny_algorithms", "winograd*", TypeError, "a list of strings"),
        ("deny_algorithms", ["a", 1], TypeError, "a list of strings"),
        ("cache", "", ValueError, "a folder"),
    ],
)
def test_a_wrong_value_changes_nothing(name, value, error, message):
    before = config.as_dict()
    with pytest.raises(error, match=message):
        setattr(config, name, value)
    for apply in [config.set, config.override]:
        with pytest.raises(error, match=message):
            apply(deterministic_kernel=True, **{name: value})
    assert config.as_dict() == before


def test_an_unknown_name_suggests_the_nearest():
    hint = "did you mean benchmark_kernel"
    with pytest.raises(AttributeError, match=hint):
        _ = config.benchmark_kernal
    with pytest.raises(AttributeError, match=hint):
        config.benchmark = True
    with pytest.raises(AttributeError, match=hint):
        config.source("benchmark_kernal")
    for apply in [config.set, config.override]:
        with pytest.raises(TypeError, match=hint):
            apply(benchmark_kernal=None)


def test_set_under_with_restores_only_what_nobody_assigned_since():
    with config.set(num_threads=1, benchmark_kernel=True):
        with config.set(num_threads=2):
            assert config.num_threads == 2
        assert config.num_threads == 1
        config.benchmark_kernel = True
    assert (config.num_threads, config.benchmark_kernel) == (0, True)


def test_as_dict_has_the_values_in_force_without_views_or_aliases():
    with config.override(allow_tf32=True):
        values = config.as_dict()
    assert values["float32_conv_precision"] == "high"
    assert not {"allow_tf32", "_compute_mode"} & set(values)
    assert {*values, "override"} < set(dir(config))
    assert pickle.loads(pickle.dumps(config)) is config


def test_runtime_profile():
    config.float32_matmul_precision = "medium"
    with kp.runtime_profile():
        assert config.float32_matmul_precision == "highest"
    with kp.runtime_profile(kp.RuntimeProfile(allow_tf32=True)):
        assert config.float32_matmul_precision == config.float32_conv_precision == "high"
    assert config.float32_matmul_precision == "medium"
    with pytest.raises(dataclasses.FrozenInstanceError):
        kp.RuntimeProfile().allow_tf32 = True
    with pytest.raises(ValueError, match="float32_matmul_precision"):
        kp.RuntimeProfile("low")


def test_megengine_spellings():
    with config._override(True, None, None, "float32"):
        assert (config.benchmark_kernel, config._compute_mode) == (True, "float32")
    with config.override(_compute_mode="float16"):
        assert config.compute_mode == "float16"


def test_load_takes_effect_over_an_earlier_assignment(tmp_path):
    config.num_threads = 1
    (tmp_path / "run.toml").write_text("num_threads = 2")
    config.load(tmp_path / "run.toml")
    assert (config.num_threads, config.source("num_threads")) == (2, "file")
    with pytest.raises(kp.Error, match=r"absent\.toml"):
        config.load(tmp_path / "absent.toml")


def test_precedence_at_start_up(python, tmp_path):
    (tmp_path / "run.toml").write_text(
        "num_threads = 1\nworkspace_limit = 1\ncompute_mode = 'float32'\nbenchmark_kernel = false"
    )
    program = """if True:
        import json, kernpick as kp
        kp.config.compute_mode = "default"
        with kp.config.override(benchmark_kernel=False):
            print(json.dumps({k: [v, kp.config.source(k)] for k, v in kp.config.as_dict().items()}))
    """
    variables = {
        "KERNPICK_CONFIG": "run.toml",
        "KERNPICK_WORKSPACE_LIMIT": " 2 KiB\r",
        "KERNPICK_COMPUTE_MODE": "FLOAT16",
        "KERNPICK_BENCHMARK_KERNEL": "On",
        "KERNPICK_DETERMINISTIC_KERNEL": "",
    }
    values = json.loads(python("-c", program, **variables).stdout)
    assert values["deterministic_kernel"] == [False, "default"]
    assert values["num_threads"] == [1, "file"]
    assert values["workspace_limit"] == [2048, "environment"]
    assert values["compute_mode"] == ["default", "assignment"]
    assert values["benchmark_kernel"] == [False, "scope"]


def test_a_misspelt_variable_warns_and_a_wrong_value_stops_the_import(python):
    result = python("-c", "import kernpick", KERNPICK_NUM_THREAD="1")
    assert result.returncode == 0
    assert "KernpickWarning: KERNPICK_NUM_THREAD is ignored" in result.stderr
    assert "did you mean num_threads?" in result.stderr
    result = python("-c", "import kernpick", KERNPICK_NUM_THREADS="many")
    assert "ValueError: KERNPICK_NUM_THREADS: num_threads must be an integer" in result.stderr


def test_import_starts_no_thread_and_writes_no_file(python, tmp_path):
    program = (
        "import os, sys, kernpick;"
        "print(len(os.listdir('/proc/self/task')), {'torch', 'numpy', 'rich'} & set(sys.modules))"
    )
    assert python("-c", program).stdout == "1 set()\n"
    assert not list(tmp_path.iterdir())


def test_a_password_is_given_back_but_never_shown(cli):
    url = "redis://me:sesame@127.0.0.1:1/2"
    with kp.config.override(cache=url, lock_file=":sesame@127.0.0.1", deny_algorithms=[url]):
        assert kp.config.cache == kp.config.as_dict()["cache"] == url
        server = _core.describe_cache()
        assert str(server) == repr(server) == "redis://***@127.0.0.1:1/2"
        assert "cache='redis://***@127.0.0.1:1/2'" in repr(kp.config)
        assert "sesame" not in f"{kp.config} {cli('options')} {cli('options', '--json')}"
    assert _core.describe_cache() == kp.config.cache
