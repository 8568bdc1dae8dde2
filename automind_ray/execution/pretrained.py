"""Fetches the pretrained models that a plan names into a folder that scripts can only read."""

from pathlib import Path

from automind_ray.common import GB
from automind_ray.settings import Settings

OTHER_FRAMEWORKS = ["*.h5", "*.msgpack", "*.ot", "*.tflite", "*.gguf", "*.mlmodel", "onnx/*", "openvino/*", "coreml/*"]
PICKLED = ["*.bin", "*.pth", "*.pt", "*.ckpt"]


def cached_models(folder: Path) -> tuple[str, ...]:
    return tuple(sorted(marker.read_text() for marker in folder.glob("*.fetched")))


def fetch_model(name: str, folder: Path, settings: Settings) -> str | None:
    """Returns why the model cannot be had, or None once it is in `folder`, laid out as the hub's own cache."""
    if name in cached_models(folder):
        return None
    if settings.offline:
        return "the run is offline"
    import huggingface_hub as hub

    try:
        files = hub.snapshot_download(name, cache_dir=folder, ignore_patterns=OTHER_FRAMEWORKS, dry_run=True)
        safe = any(file.filename.endswith(".safetensors") for file in files)
        wanted = [file for file in files if not (safe and any(map(Path(file.filename).match, PICKLED)))]
        if (size := sum(file.file_size or 0 for file in wanted) / GB) > settings.execution.weights_gb:
            return f"its {size:.1f} GB are over the limit of {settings.execution.weights_gb:g} GB"
        hub.snapshot_download(name, cache_dir=folder, ignore_patterns=OTHER_FRAMEWORKS + PICKLED * safe)
    except Exception as error:  # The hub's client raises errors of its own, of its HTTP library and of the system.
        return f"the hub did not serve it ({type(error).__name__})"
    (folder / f"{name.replace('/', '--')}.fetched").write_text(name)
    return None
