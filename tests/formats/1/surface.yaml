# The public surface of release 0.1.0, as that release itself listed it.
names: [AutomindError, InputError, Result, resume, solve]
functions:
  solve: {task: POSITIONAL_OR_KEYWORD, out: POSITIONAL_OR_KEYWORD, test: KEYWORD_ONLY=None, description: KEYWORD_ONLY='',
    config: KEYWORD_ONLY=None, quiet: KEYWORD_ONLY=False, settings: VAR_KEYWORD}
  resume: {run: POSITIONAL_OR_KEYWORD, quiet: KEYWORD_ONLY=False, settings: VAR_KEYWORD}
result: [format, task, out, status, reason, seed, model, metric, lower_is_better, score, standard_error, baseline,
  score_source, best_node, blend, selected_among, nodes, tokens, cost_usd, seconds, sandbox, warnings, submission,
  report, has_ended, exit_status]
commands:
  run: [TASK, --out, --work-dir, --offline, --config, --set, --model, --base-url, --max-cost, --max-tokens, --time,
    --steps, --script-time, --goal, --python, --cpus-per-script, --gpus-per-script, --address, --sandbox, --seed,
    --metric, --target, --positive, --id, --group, --time-column, --drop, --test, --validation, --split, --start-from]
  inspect: [TASK, --json, --prompt, --work-dir, --offline, --config, --set, --model, --base-url, --max-cost, --max-tokens,
    --time, --steps, --script-time, --goal, --python, --cpus-per-script, --gpus-per-script, --address, --sandbox,
    --seed, --metric, --target, --positive, --id, --group, --time-column, --drop, --test, --validation, --split,
    --start-from]
  resume: [RUN, --work-dir, --offline, --config, --set, --model, --base-url, --max-cost, --max-tokens, --time, --steps,
    --script-time, --goal, --python, --cpus-per-script, --gpus-per-script, --address, --sandbox]
  status: [RUN, --json]
  batch: [ROOT, --out, --seeds, --dry-run, --work-dir, --offline, --config, --set, --model, --base-url, --max-cost,
    --max-tokens, --time, --steps, --script-time, --goal, --python, --cpus-per-script, --gpus-per-script, --address,
    --sandbox, --seed, --metric, --target, --positive, --id, --group, --time-column, --drop, --test, --validation,
    --split, --start-from, --slots-per-task, --batch-max-cost]
  predict: [RUN, DATA, --out, --task, --work-dir, --offline, --config, --set, --model, --base-url, --max-cost, --max-tokens,
    --time, --steps, --script-time, --goal, --python, --cpus-per-script, --gpus-per-script, --address, --sandbox]
  report: [RUN]
  doctor: [--work-dir, --offline, --config, --set, --model, --base-url, --max-cost, --max-tokens, --time, --steps,
    --script-time, --goal, --python, --cpus-per-script, --gpus-per-script, --address, --sandbox]
  example: [NAME, FOLDER]
  kb add: [PATHS, --json, --dry-run, --work-dir, --offline, --config, --set, --model, --base-url, --max-cost, --max-tokens]
  kb search: [WORDS, --kind, --label, --limit, --json, --work-dir, --offline, --config, --set]
  kb stats: [--json, --work-dir, --offline, --config, --set]
settings: [model, base_url, time, steps, max_cost, max_tokens, seed, goal, start_from, privacy, metric, target,
  positive, id, group, time_column, drop, test, validation, split, folds, script_time, python, cpus_per_script,
  gpus_per_script, address, work_dir, sandbox, offline, slots_per_task, batch_max_cost, search.num_drafts, search.recipe_drafts,
  search.debug_prob, search.greedy_prob, search.trick_prob, search.max_debug_depth, search.prune, search.blend,
  coding.mode, coding.threshold, coding.max_steps, coding.attempts, coding.gpu_idle, coding.slow_script, llm.cheap_model,
  llm.roles, llm.extra, llm.temperature, llm.max_output_tokens, llm.max_prompt_chars, llm.concurrency, llm.timeout,
  llm.outage, llm.attempts, llm.prices, llm.api_key_file, llm.azure_api_version, execution.memory_gb, execution.disk_gb,
  execution.reserve_gb, execution.weights_gb, execution.allow_paths, execution.allow_env, execution.allow_network,
  knowledge.enabled, knowledge.folder, knowledge.url, knowledge.embedder, knowledge.papers, knowledge.votes, knowledge.exclude,
  cluster.replicas, cluster.max_executors, cluster.worker_cpus, cluster.worker_gpus, cluster.wait]
choices: [privacy=full, privacy=schema, validation=auto, validation=holdout, validation=kfold, validation=self-reported,
  split=auto, split=random, sandbox=auto, sandbox=none, coding.mode=adaptive, coding.mode=one-pass, coding.mode=stepwise]
exits: {done: 0, running: 0, no-solution: 1, failed: 2, stopped: 3, interrupted: 130}
json:
  inspect TASK: [encoding, encoding.classes, encoding.columns, encoding.kind, encoding.ordinal, features, features.date_format,
    features.distinct, features.kind, features.missing, features.name, features.shift, features.values, files, fingerprint,
    header, id, id_format, labels, leaks, lower_is_better, metric, name, row_files, score_source, sides, source,
    split, split.column, split.folds, split.kind, target_columns, target_columns.date_format, target_columns.distinct,
    target_columns.kind, target_columns.missing, target_columns.name, target_columns.shift, target_columns.values,
    targets, test_fingerprint, test_rows, train_only, train_rows, traits, warnings, withheld]
  status RUN: [baseline, best_node, blend, cost_usd, format, lower_is_better, metric, model, nodes, nodes.buggy,
    nodes.pruned, nodes.valid, out, reason, sandbox, score, score_source, seconds, seed, selected_among, standard_error,
    status, task, tokens, warnings]
  kb stats: [categories, folder, imported, papers, recipes, tricks]
  kb search boosting --kind trick: [competition, gain, how, id, kind, labels, title, url, when, written_by]
  kb search boosting --kind paper: [approach, contribution, data, id, kind, labels, task, title, url, venue, written_by]
  kb add NOTE: [added, bad, duplicates]
