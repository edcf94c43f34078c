"""Writes SmolLM2-135M-Instruct as model.gguf. conda-forge's llama.cpp comes without a converter."""

import json
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16)
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def download(name: str) -> str:
    return hf_hub_download(MODEL, name, local_dir="download")


def read_json(name: str) -> dict:
    return json.loads(Path(download(name)).read_text(encoding="utf-8"))


def add_shape(writer: gguf.GGUFWriter, config: dict) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def add_tokenizer(writer: gguf.GGUFWriter, config: dict) -> None:
    tokenizer = read_json("tokenizer.json")
    vocabulary = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(read_json("tokenizer_config.json")["chat_template"])


def add_weights(writer: gguf.GGUFWriter, config: dict) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    half = head_size // 2
    # Transformers rotates a head's two halves against each other, and llama.cpp its neighbours.
    paired = [row for first in range(half) for row in (first, first + half)]
    for name, weights in load_file(download("model.safetensors")).items():
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            heads = weights.reshape(-1, head_size, weights.shape[1])
            weights = heads[:, paired].reshape(weights.shape)
        precision = np.float16 if weights.ndim == 2 else np.float32
        writer.add_tensor(
            names.get_name(name, try_suffixes=(".weight",)),
            weights.astype(np.float32).astype(precision),
        )


def main() -> None:
    config = read_json("config.json")
    writer = gguf.GGUFWriter("model.gguf", "llama")
    for add in (add_shape, add_tokenizer, add_weights):
        add(writer, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


main()
