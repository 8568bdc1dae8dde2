# The steps of recipes. Their code is expressions on the functions in this folder, and script.py.j2 gives them a frame.
#
# When a step applies:
#   role        model: starts a draft. option: one improvement. part: comes in through another step's `uses`.
#               size: a pretrained model's weights. A draft gets the last that the machine can run in time.
#               sample: what a draft on large data trains on.
#   needs       facts that must hold for the task, and `unless`, facts that must not (see knowledge/recipe_facts.py).
#   uses        steps that come along, each if it fits the task.
#   replaces    steps that it leaves out.
#   extends     an option applies to a script that has one of these steps.
#   priority    drafts and options are tried from the lowest number up.
#   packages    modules that must be installed. A script with torch among them gets a GPU.
#   gflop       a size's cost of predicting one row, or with `per_token` one token, and `passes`, how many times that
#               a training row must cost for the model to be of use.
#
# What it adds to the script, in the order of this file:
#   pretrained  the weights' name, as the constant PRETRAINED. So are `side`, a picture's width, and `layers`.
#   setup       a line that defines a name. It is left out if nothing uses the name.
#   numbers, categories, terms
#               "transformer, columns" for one of three column transformers. With `each`, once per {column} of a list.
#   encoded     the list of categories that `categories` takes, in place of all.
#   on_numbers  a transformer after `numbers`, and `on_features`, one after all three.
#   estimator   the model. `classifier` takes its place for classes, and `multilabel` for columns of 0 and 1.
#               An option's replaces its model's.
#   reads_files    it finds each row's file in the column "image file".
#   takes_weights  the model's `fit` has a `sample_weight`.
#   wrap        an expression around the whole `pipeline`.
#   hyperparameters, and `values` that replace their defaults.
format: 1
defaults:
  kind: recipe
  written_by: model
  labels: [General Machine Learning/Classification, General Machine Learning/Regression]
entries:

# Rows set aside

- id: aside
  role: part
  title: Set rows aside
  how: Stop early and tune on rows that differ from the rest as the test rows do.
  uses: [aside_at_random, aside_by_group, aside_by_stretch, aside_by_time]
- {id: timeline_keys, role: part, needs: [time], unless: [known_series], title: Find the series,
   setup: ['keys = series_columns(train, TIME, CATEGORIES + NUMBERS)']}
- {id: known_keys, role: part, needs: [known_series], title: Name the series, setup: ['keys = SERIES']}
- id: timeline
  role: part
  needs: [time]
  uses: [timeline_keys, known_keys]
  title: Lay out the series
  how: Arrange the target by series and period, and find the season at which it changes least.
  setup:
  - test = read_rows(Path(folder, "test.csv"))
  - timeline = Timeline(train, test, TIME, {time_as_number}, keys, ragged={ragged})
- {id: aside_at_random, role: part, unless: [group, time], title: At random, setup: [aside = random_rows(len(train))]}
- {id: aside_by_group, role: part, needs: [group], unless: [stretched], title: By group,
   setup: ['aside = random_groups(train[GROUP])']}
- {id: aside_by_stretch, role: part, needs: [stretched], title: By stretch,
   setup: ['aside = stretches_of_time(train[GROUP])']}
- {id: aside_by_time, role: part, needs: [time], uses: [timeline], title: By time,
   setup: [aside = latest_rows(timeline.periods(train))]}

# Features

- id: columns
  role: part
  uses: [plain_numbers, dates, vectors, codes, id_codes, sides, images, audio, topics]
  title: Collect the features
- {id: plain_numbers, role: part, each: NUMBER_LIST, title: Keep numbers, numbers: ['"passthrough", {column}']}
- id: dates
  role: part
  needs: [dates]
  each: DATES
  title: Take dates apart
  how: Add the day count, month, weekday, day and hour of each date.
  numbers: ['FunctionTransformer(date_parts), {column}']
- id: vectors
  role: part
  needs: [vectors]
  each: VECTORS
  title: Unpack lists of numbers
  how: Give each place in a list a column, and add its length, mean, spread and range.
  numbers: ['VectorParts(), {column}']
- id: codes
  role: part
  needs: [codes]
  each: LARGE_CATEGORIES
  title: Split structured codes
  how: Split codes such as A/12/x into parts.
  numbers: ['CodeParts(keep_numbers=True), {column}']
- id: id_codes
  role: part
  needs: [codes]
  title: Split the id
  how: Take the small parts of the id, and count the rows whose id starts alike.
  numbers: ['CodeParts(keep_numbers=False), ID', 'make_pipeline(FunctionTransformer(first_part), Frequencies()), ID']
- id: sides
  role: part
  needs: [sides]
  each: SIDE_TABLES
  title: Aggregate the side tables
  how: Per key, take row counts, statistics of numbers and a column for each common category.
  numbers: ['side_features(folder, {files}, train[{column}]), {column}']
- id: images
  role: part
  needs: [image]
  title: Describe images by their edges
  how: Centre and scale the figure, then pool gradients in 8 directions on an 8 by 8 grid, and add tones.
  numbers: ['image_features(), "image file"']
- id: audio
  role: part
  needs: [wav]
  title: Describe sounds by their cepstra
  how: Trim silence, compute 13 MFCCs, stretch them to 8 segments, and add their mean, spread and change.
  numbers: ['sound_features(), "audio file"']
- id: topics
  role: part
  needs: [prose, features]
  each: TEXTS
  title: Reduce text to topics
  how: Give each text column 30 SVD components of its TF-IDF, and its length.
  numbers: ['Topics(), {column}']
- id: lags
  role: part
  needs: [time]
  unless: [many_outputs]
  uses: [timeline, lags_of_values, lags_of_classes]
  title: Add lags beyond the horizon
  how: Use only history as old as the forecast horizon.
  numbers: ['"passthrough", make_column_selector("^history: ")']
- id: lags_of_values
  role: part
  needs: [regression]
  title: Learn from the recent level
  how: Predict the departure from each series' recent level.
  wrap: FromRecentLevel(pipeline, timeline)
- {id: lags_of_classes, role: part, unless: [regression], title: Lag the classes,
   wrap: 'make_pipeline(Lags(timeline), pipeline)'}
- id: totals
  role: option
  priority: 40
  needs: [numbers]
  extends: [columns]
  each: NUMBER_LIST
  title: Sum the amounts of a row
  how: Add totals of the columns that are often zero, and counts of zero and missing cells.
  numbers: ['Totals(), {column}']
- id: frequencies
  role: option
  priority: 25
  needs: [many_levels]
  extends: [boosting, xgboost, catboost, forest]
  title: Encode categories by frequency
  how: Add how common each value is, and any number that it ends in.
  numbers: ['Frequencies(), LARGE_CATEGORIES', 'FunctionTransformer(final_numbers), LARGE_CATEGORIES']
- id: target_means
  role: option
  priority: 35
  needs: [categories]
  unless: [time, many_outputs, several_targets]
  extends: [columns]
  each: CATEGORY_LIST
  title: Encode categories by the target
  how: Replace large categories by smoothed target means, computed out of fold so that no row sees its label.
  numbers: ['target_means({target_type}), {column}']
  encoded: SMALL_CATEGORIES
- id: interactions
  role: option
  priority: 45
  needs: [numbers]
  unless: [many_outputs]
  extends: [columns]
  title: Combine the strongest features
  how: Add products and ratios of the five most important numeric features.
  on_numbers: Interactions()
- {id: one_hot, role: part, each: ENCODED_LIST, title: One-hot encode, categories: ['one_hot(), {column}']}
- {id: levels, role: part, each: ENCODED_LIST, title: Number the levels, categories: ['numbered_levels(), {column}']}
- id: dense
  role: part
  uses: [columns, one_hot]
  title: Scale the features
  how: One-hot encode categories, take logarithms of skewed numbers, fill gaps and standardise.
  on_numbers: scaled_numbers()
- {id: beside_text, role: part, uses: [dense], title: Quieten the numbers, on_numbers: FunctionTransformer(a_tenth)}
- id: weighted
  role: option
  priority: 10
  needs: [table]
  unless: [many_outputs]
  extends: [kernel, neighbours, network]
  title: Weigh features by importance
  how: Stretch each feature by a power of its importance, so that distances follow what matters.
  on_features: ByImportance(settings["importance_power"])
  hyperparameters: {importance_power: {value: 0.3, range: [0.1, 0.8]}}
- id: words
  role: part
  each: TEXTS
  title: Count words and word pairs
  how: TF-IDF of words, pairs and punctuation.
  terms: ['word_weights(train[{column}]), {column}']
- id: characters
  role: option
  priority: 10
  extends: [words]
  each: TEXTS
  title: Add character n-grams
  how: Add TF-IDF of 2 to 5 characters, which catches spelling, inflection and style.
  terms: ['character_weights(train[{column}]), {column}']

# The target

- id: log_metric
  role: part
  needs: [log_metric]
  title: Learn the logarithm
  how: The metric is on a log scale, so fit log(1 + y) and turn predictions back.
  wrap: on_log_scale(pipeline)
- id: log_target
  role: option
  priority: 30
  needs: [skewed]
  unless: [log_metric]
  extends: [columns, timeline]
  title: Learn the logarithm of a skewed target
  how: Fit log(1 + y) so that a few large values do not dominate and effects multiply.
  wrap: on_log_scale(pipeline)

# Models

- id: seasonal
  role: model
  priority: 5
  needs: [time, value]
  uses: [timeline, log_metric]
  labels: [Sequential Modeling/Time Series Forecasting]
  title: Seasonal smoothing
  how: Forecast each series by its recent level, its seasonal pattern and the damped growth of all series.
  estimator: SeasonalSmoothing(timeline)
- id: latest_season
  role: model
  priority: 6
  needs: [time, value]
  uses: [timeline, log_metric]
  labels: [Sequential Modeling/Time Series Forecasting]
  title: The latest season, adjusted
  how: Forecast each period by the same one a season before, moved by part of the series' recent change.
  estimator: LatestSeason(timeline, **settings)
  hyperparameters:
    share_of_change: {value: 0.5, range: [0.0, 1.0]}
- id: span
  role: model
  priority: 5
  needs: [span]
  packages: [lightgbm]
  labels: [Natural Language Processing/Question Answering]
  title: Pick the span word by word
  how: Boosted trees give each word its chance of being kept; take the span with the best expected overlap.
  estimator: SpanPicker(TEXTS, SMALL_CATEGORIES, settings)
  hyperparameters:
    n_estimators: {value: 150, range: [50, 500], log: true}
    num_leaves: {value: 63, range: [15, 255], log: true}
- id: text_bayes
  role: model
  priority: 6
  needs: [prose, classification]
  uses: [aside, words]
  labels: [Natural Language Processing/Text Classification]
  title: Naive Bayes on n-grams
  how: Multinomial naive Bayes with tuned smoothing and temperature.
  classifier: naive_bayes(aside)
- id: text_linear
  role: model
  takes_weights: true
  priority: 7
  needs: [prose, modelled]
  uses: [words, beside_text, log_metric, weak_text_penalty, text_ridge_penalty]
  title: A linear model on n-grams
  how: Logistic or ridge regression on TF-IDF and the other columns.
  estimator: text_ridge(settings)
  classifier: '{text_classifier}(settings)'
  multilabel: OneVsRestClassifier(text_logistic(settings))
  hyperparameters: {C: {value: 4.0, range: [0.1, 100.0], log: true}}
- {id: weak_text_penalty, role: part, needs: [multiclass], title: Weaken the penalty, values: {C: 30.0}}
- {id: text_ridge_penalty, role: part, needs: [regression], title: Strengthen the penalty, values: {C: 0.5}}
- id: text_ratios
  role: model
  priority: 8
  needs: [prose, modelled]
  unless: [regression, soft]
  uses: [words, ratios_for_classes]
  labels: [Natural Language Processing/Text Classification]
  title: Logistic regression on naive Bayes ratios
  how: For each label, scale n-grams by their log-count ratio before a logistic regression.
  classifier: logistic_on_ratios(settings)
  multilabel: logistic_on_ratios(settings)
  hyperparameters: {C: {value: 0.7, range: [0.1, 30.0], log: true}}
- {id: ratios_for_classes, role: part, needs: [classification], title: Weaken the penalty, values: {C: 3.0}}
- id: constant
  role: model
  takes_weights: true
  priority: 9
  needs: [group, value]
  uses: [log_metric]
  title: The typical value
  how: When the test groups are new and few are known, features may not carry over; a constant anchors the blend.
  estimator: DummyRegressor(strategy={typical})
- id: linear
  role: model
  takes_weights: true
  priority: 10
  needs: [features, modelled]
  uses: [aside, dense, lags, log_metric]
  title: A regularised linear model
  how: Ridge or logistic regression on scaled features, with the penalty tuned.
  estimator: ridge()
  classifier: logistic(aside, y)
  multilabel: OneVsRestClassifier(plain_logistic())
- id: boosting
  role: model
  takes_weights: true
  priority: 11
  needs: [features, modelled]
  unless: [many_outputs]
  packages: [lightgbm]
  uses: [aside, columns, levels, lags, log_metric, slow_learning, few_leaves, tiny_leaves, many_leaves, absolute_loss]
  title: Gradient-boosted trees
  how: LightGBM, with the number of rounds found by early stopping, then refitted.
  estimator: lightgbm_regressor(settings, {encoded_count}, aside)
  one_target_at_a_time: true
  classifier: lightgbm_classifier(settings, {encoded_count}, aside)
  multilabel: OneVsRestClassifier(lightgbm_classifier(settings, {encoded_count}, aside))
  hyperparameters:
    learning_rate: {value: 0.06, range: [0.02, 0.2], log: true}
    num_leaves: {value: 24, range: [4, 128], log: true}
    min_child_samples: {value: 30, range: [2, 100], log: true}
    colsample_bytree: {value: 0.5, range: [0.15, 1.0]}
    reg_lambda: {value: 0.01, range: [0.01, 30.0], log: true}
    extra_trees: {value: false, choices: [false, true]}
- {id: slow_learning, role: part, needs: [under_20000_rows], unless: [multiclass], title: Learn slowly,
   values: {learning_rate: 0.04}}
- {id: few_leaves, role: part, needs: [under_5000_rows], title: Few leaves,
   values: {num_leaves: 12, min_child_samples: 15}}
- {id: tiny_leaves, role: part, needs: [under_500_rows], title: Small leaves, values: {min_child_samples: 3}}
- {id: many_leaves, role: part, unless: [under_200000_rows], title: Many leaves,
   values: {learning_rate: 0.15, num_leaves: 100}}
- {id: absolute_loss, role: part, needs: [absolute_metric], title: Learn the median,
   hyperparameters: {objective: {value: l1, choices: [l1, l2]}}}
- id: shallow_trees
  role: option
  priority: 15
  extends: [boosting]
  title: Grow shallow trees
  how: Six leaves on a third of the columns overfit less on small or noisy tables.
  values: {num_leaves: 6, colsample_bytree: 0.3, min_child_samples: 8, reg_lambda: 2.0}
- id: random_splits
  role: option
  priority: 20
  extends: [boosting]
  title: Randomise the split points
  how: Extremely randomised splits make boosted trees smoother.
  values: {extra_trees: true, colsample_bytree: 0.7, min_child_samples: 5}
- id: deep_trees
  role: option
  priority: 50
  unless: [small]
  extends: [boosting]
  title: Grow deeper trees
  how: More leaves with a stronger penalty find interactions in large tables.
  values: {num_leaves: 96, min_child_samples: 40, reg_lambda: 10.0, colsample_bytree: 0.5}
- id: discriminant
  role: model
  priority: 12
  needs: [features, classification, many_outputs]
  uses: [dense]
  title: Shrunken linear discriminants
  how: With few rows per class, share one shrunken covariance among all classes, and calibrate out of fold.
  classifier: discriminants(y)
- id: kernel
  role: model
  priority: 13
  needs: [features, modelled, small]
  unless: [time]
  uses: [dense, log_metric]
  title: Kernel ridge regression
  how: A Matern kernel on scaled features, with width and ridge chosen by exact leave-one-out error.
  estimator: kernel_regressor()
  classifier: MaternClassifier()
- id: relevance
  role: model
  priority: 14
  needs: [table, modelled, regression, small]
  unless: [time, many_outputs]
  uses: [dense, log_metric]
  title: Kernel ridge on learnt distances
  how: A Gaussian process learns each feature's length scale, so that the kernel ignores what does not matter.
  estimator: relevance_regressor()
  one_target_at_a_time: true
- id: catboost
  role: model
  takes_weights: true
  priority: 14
  needs: [table, modelled]
  unless: [many_outputs]
  packages: [catboost]
  uses: [aside, columns, one_hot, lags, log_metric]
  title: CatBoost
  how: Symmetric boosted trees, with the number of rounds found by early stopping, then refitted.
  estimator: catboost_regressor(settings, aside)
  one_target_at_a_time: true
  classifier: catboost_classifier(settings, aside)
  multilabel: OneVsRestClassifier(catboost_classifier(settings, aside))
  hyperparameters:
    learning_rate: {value: 0.06, range: [0.02, 0.2], log: true}
    depth: {value: 6, range: [3, 8]}
    l2_leaf_reg: {value: 3.0, range: [0.5, 30.0], log: true}
- id: network
  role: model
  takes_weights: true
  priority: 15
  needs: [features, modelled]
  unless: [time]
  uses: [dense, log_metric]
  title: Small neural networks
  how: The mean of three perceptrons with two layers and weight decay.
  estimator: network_regressor(settings, len(train))
  classifier: network_classifier(settings, len(train))
  hyperparameters:
    width: {value: 128, range: [32, 256], log: true}
    learning_rate: {value: 0.002, range: [0.0005, 0.01], log: true}
    weight_decay: {value: 300.0, range: [3.0, 3000.0], log: true}
- id: forest
  role: model
  takes_weights: true
  priority: 16
  needs: [features, modelled]
  unless: [time]
  uses: [dense, log_metric, forest_for_classes, forest_for_few_rows, forest_for_many_outputs]
  title: Extremely randomised trees
  how: A forest needs little tuning, and errs differently from boosting.
  estimator: forest_regressor(settings, len(train))
  classifier: forest_classifier(settings, len(train))
  hyperparameters:
    max_features: {value: 0.4, range: [0.03, 1.0], log: true}
    min_samples_leaf: {value: 3, range: [1, 30], log: true}
- {id: forest_for_classes, role: part, unless: [regression], title: Larger leaves, values: {min_samples_leaf: 6}}
- {id: forest_for_few_rows, role: part, needs: [regression, under_5000_rows], title: Smaller leaves,
   values: {min_samples_leaf: 1}}
- {id: forest_for_many_outputs, role: part, needs: [many_outputs], title: Fewer features,
   values: {max_features: 0.05, min_samples_leaf: 1}}
- id: neighbours
  role: model
  priority: 17
  needs: [features, modelled, small]
  unless: [time]
  uses: [aside, dense, log_metric]
  title: Nearest neighbours
  how: A distance-weighted mean of the nearest rows, with their number tuned.
  estimator: neighbours_regressor(aside)
  classifier: neighbours_classifier(aside)
- id: xgboost
  role: model
  takes_weights: true
  priority: 18
  needs: [table, modelled]
  unless: [many_outputs]
  packages: [xgboost]
  uses: [aside, columns, one_hot, lags, log_metric]
  title: XGBoost
  how: Boosted trees of a fixed depth, with the number of rounds found by early stopping, then refitted.
  estimator: xgboost_regressor(settings, aside)
  one_target_at_a_time: true
  classifier: xgboost_classifier(settings, aside)
  multilabel: OneVsRestClassifier(xgboost_classifier(settings, aside))
  hyperparameters:
    learning_rate: {value: 0.05, range: [0.02, 0.2], log: true}
    max_depth: {value: 5, range: [2, 10]}
    min_child_weight: {value: 2.0, range: [0.5, 30.0], log: true}
    colsample_bytree: {value: 0.5, range: [0.15, 1.0]}

# Answers with a structure

- id: pixel_classifier
  role: model
  priority: 5
  needs: [mask, image]
  packages: [lightgbm]
  labels: [Computer Vision/Image Segmentation]
  title: Classify each pixel
  how: Boosted trees on each pixel's colour, and on blurs, edges and spreads at four scales.
  reads_files: true
  estimator: PixelClassifier(PIXEL_ORDER, settings)
  hyperparameters:
    n_estimators: {value: 60, range: [40, 300], log: true}
    learning_rate: {value: 0.15, range: [0.05, 0.3], log: true}
    num_leaves: {value: 48, range: [15, 255], log: true}
- id: pixel_regressor
  role: model
  priority: 5
  needs: [picture, image]
  packages: [lightgbm]
  labels: [Computer Vision/Image-to-Image Translation]
  title: Predict each pixel
  how: Boosted trees on the 5 by 5 pixels around each, against an estimate of the background.
  reads_files: true
  estimator: PixelRegressor(settings)
  hyperparameters:
    n_estimators: {value: 200, range: [80, 800], log: true}
    num_leaves: {value: 63, range: [15, 255], log: true}
- id: centre_detector
  role: model
  priority: 5
  needs: [boxes, image]
  packages: [lightgbm]
  labels: [Computer Vision/Object Detection]
  title: Find the objects' centres
  how: On a coarse grid, boosted trees predict how near each cell is to a centre, and at each peak the box's size.
  reads_files: true
  estimator: CentreDetector(settings)
  hyperparameters:
    n_estimators: {value: 80, range: [40, 300], log: true}
    num_leaves: {value: 40, range: [15, 127], log: true}
- id: token_tagger
  role: model
  priority: 5
  needs: [tokens]
  labels: [Natural Language Processing/Named Entity Recognition]
  title: Tag each token
  how: A linear SVM on each token's spelling and its neighbours, with a handicap for the outside tag.
  estimator: TokenTagger(settings)
  hyperparameters:
    C: {value: 0.15, range: [0.02, 2.0], log: true}
    handicap: {value: 0.7, range: [0.0, 1.8]}
- id: recent_and_related
  role: model
  priority: 5
  needs: [ranking]
  labels: [Recommender Systems/Recommendation Ranking]
  title: Recent, related and popular items
  how: Score each item by the user's own fading history, by its cosine likeness to that, and by its recent popularity.
  estimator: RecentAndRelated(Path(folder, "events.csv"), LOG_COLUMNS, LIST_LENGTH, settings)
  hyperparameters:
    own_half_life: {value: 0.3, range: [0.03, 3.0], log: true}
    popular_half_life: {value: 0.05, range: [0.01, 0.5], log: true}
    popularity: {value: 0.3, range: [0.02, 3.0], log: true}
    repeats: {value: 1.0, choices: [1.0, 0.1, -10.0]}

# Large data

- id: small_sample
  role: sample
  uses: [thumbnails]
  title: On a small sample
  how: Train on a few rows, so that there is an answer early.
- id: large_sample
  role: sample
  title: On a sample
  how: Train on as many rows as the time limit is likely to allow.
- id: thumbnails
  role: part
  needs: [image]
  replaces: [images]
  title: Shrink images to 8 by 8 pixels
  numbers: ['thumbnail_features(), "image file"']
- id: all_rows
  role: option
  priority: 12
  extends: [large_sample]
  replaces: [small_sample, large_sample]
  title: On all rows
  how: Train on every row.

# Frozen pretrained networks, with a head

- {id: frozen, role: part, uses: [aside, dense, log_metric], title: Describe the rows by a frozen network}
- id: frozen_pictures
  role: model
  takes_weights: true
  priority: 10
  needs: [image, modelled]
  unless: [time]
  packages: [torch, torchvision, transformers]
  uses: [frozen]
  replaces: [images]
  title: A linear head on image embeddings
  how: Take a frozen network's class token and mean patch, and keep them in cache/.
  numbers: ['embedded(embed_pictures, PRETRAINED, SIDE), "image file"']
  estimator: ridge()
  classifier: logistic(aside, y)
  multilabel: OneVsRestClassifier(plain_logistic())
- {id: dino_small_112, role: size, extends: [frozen_pictures], title: DINOv2 small at 112 pixels,
   pretrained: facebook/dinov2-small, side: 112, gflop: 3}
- {id: dino_small_168, role: size, extends: [frozen_pictures], title: DINOv2 small at 168 pixels,
   pretrained: facebook/dinov2-small, side: 168, gflop: 6.6}
- {id: dino_small, role: size, extends: [frozen_pictures], title: DINOv2 small,
   pretrained: facebook/dinov2-small, side: 224, gflop: 12.3}
- {id: dino_base, role: size, extends: [frozen_pictures], title: DINOv2 base,
   pretrained: facebook/dinov2-base, side: 224, gflop: 47}
- id: frozen_shapes
  role: model
  takes_weights: true
  priority: 11
  needs: [image, modelled]
  unless: [time]
  packages: [torch, torchvision, timm]
  uses: [frozen]
  title: A linear head on edges and a network's middle layers
  how: Add a frozen network's middle layers to the edges. They suit drawings and scans, and cost little.
  numbers: ['embedded(embed_shapes, PRETRAINED, SIDE), "image file"']
  estimator: ridge()
  classifier: logistic(aside, y)
  multilabel: OneVsRestClassifier(plain_logistic())
- id: frozen_sounds
  role: model
  takes_weights: true
  priority: 13
  needs: [audio, modelled]
  unless: [time]
  packages: [torch, transformers, soundfile]
  uses: [frozen]
  replaces: [audio]
  title: A linear head on sound embeddings
  how: Take the mean and spread of a frozen network's middle layer over ten seconds, and keep them in cache/.
  numbers: ['embedded(embed_sounds, PRETRAINED), "audio file"']
  estimator: ridge()
  classifier: logistic(aside, y)
  multilabel: OneVsRestClassifier(plain_logistic())
- {id: wav2vec, role: size, extends: [frozen_sounds], title: wav2vec 2.0, pretrained: facebook/wav2vec2-base-960h, gflop: 30}
- id: frozen_sentences
  role: model
  takes_weights: true
  priority: 9
  needs: [prose, modelled]
  unless: [time]
  packages: [fastembed]
  uses: [frozen]
  replaces: [topics]
  title: A linear head on sentence embeddings
  how: Embed each text, compare the two of a pair, and keep the vectors in cache/.
  numbers: ['sentence_features(PRETRAINED), TEXTS']
  estimator: ridge()
  classifier: logistic(aside, y)
  multilabel: OneVsRestClassifier(shrunken_logistic())
- {id: minilm_8_bits, role: size, extends: [frozen_sentences], title: MiniLM, pretrained: Xenova/all-MiniLM-L6-v2,
   gflop: 0.01, per_token: true}
- id: kernel_head
  role: option
  priority: 5
  needs: [small]
  extends: [frozen]
  title: A kernel head
  how: Replace the head by kernel ridge regression.
  estimator: kernel_regressor()
  classifier: MaternClassifier()
- id: discriminant_head
  role: option
  priority: 6
  needs: [classification, many_outputs]
  extends: [frozen]
  title: A discriminant head
  how: Replace the head by shrunken linear discriminants, which suit few rows per class.
  classifier: discriminants(y)

# Fine-tuning

- id: tuned_pictures
  role: model
  priority: 12
  needs: [image, modelled]
  packages: [torch, torchvision, timm]
  passes: 12
  uses: [log_metric]
  title: A fine-tuned image network
  how: Train all layers on random crops with AdamW, for as many epochs as the time limit allows.
  reads_files: true
  setup:
  - reader = PictureReader("image file", read_picture, SIDE)
  - parts = (PictureNetwork, [PRETRAINED], reader, settings, rows_to_predict(folder))
  estimator: FineTunedRegressor(*parts)
  classifier: FineTunedClassifier(*parts)
  multilabel: FineTunedLabels(*parts)
  hyperparameters: &picture_training
    learning_rate: {value: 0.001, range: [0.0001, 0.003], log: true}
    epochs: {value: 15, range: [3, 40], log: true}
- id: tuned_sounds
  role: model
  priority: 14
  needs: [audio, modelled]
  packages: [torch, torchvision, timm, soundfile]
  passes: 12
  uses: [log_metric]
  title: An image network, fine-tuned on spectrograms
  how: Train all layers on mel spectrograms of the first 30 seconds, for as many epochs as the time limit allows.
  reads_files: true
  setup:
  - reader = PictureReader("audio file", read_spectrogram, SIDE, least_height=1)
  - parts = (PictureNetwork, [PRETRAINED], reader, settings, rows_to_predict(folder))
  estimator: FineTunedRegressor(*parts)
  classifier: FineTunedClassifier(*parts)
  multilabel: FineTunedLabels(*parts)
  hyperparameters: *picture_training
- {id: resnet18_64, role: size, extends: [frozen_shapes, tuned_pictures, tuned_sounds], title: ResNet-18 at 64 pixels,
   pretrained: timm/resnet18.a1_in1k, side: 64, gflop: 0.3}
- {id: resnet18_128, role: size, extends: [tuned_pictures, tuned_sounds], title: ResNet-18 at 128 pixels,
   pretrained: timm/resnet18.a1_in1k, side: 128, gflop: 1.2}
- {id: resnet50, role: size, extends: [tuned_pictures, tuned_sounds], title: ResNet-50,
   pretrained: timm/resnet50.a1_in1k, side: 224, gflop: 8.2}
- id: mask_network
  role: model
  priority: 6
  needs: [mask, image]
  packages: [torch, torchvision, timm]
  passes: 6
  labels: [Computer Vision/Image Segmentation]
  title: A U-Net for masks
  how: Train on mirrored crops with cross-entropy and Dice loss, for as many epochs as the time limit allows.
  reads_files: true
  estimator: MaskNetwork(PIXEL_ORDER, PRETRAINED, SIDE, settings, rows_to_predict(folder))
  hyperparameters: &map_training
    learning_rate: {value: 0.0007, range: [0.0001, 0.002], log: true}
    epochs: {value: 40, range: [5, 100], log: true}
- id: restoring_network
  role: model
  priority: 6
  needs: [picture, image]
  packages: [torch, torchvision, timm]
  passes: 6
  labels: [Computer Vision/Image-to-Image Translation]
  title: A U-Net for pictures
  how: Train on crops at full resolution, for as many epochs as the time limit allows.
  reads_files: true
  estimator: RestoringNetwork(PRETRAINED, SIDE, settings, rows_to_predict(folder))
  hyperparameters:
    learning_rate: {value: 0.001, range: [0.0001, 0.002], log: true}
    epochs: {value: 200, range: [20, 500], log: true}
- id: centre_network
  role: model
  priority: 6
  needs: [boxes, image]
  packages: [torch, torchvision, timm]
  passes: 6
  labels: [Computer Vision/Object Detection]
  title: A U-Net for objects' centres
  how: Predict a heat map of each label's centres, and at each peak the box's size.
  reads_files: true
  estimator: CentreNetwork(PRETRAINED, SIDE, settings, rows_to_predict(folder))
  hyperparameters: *map_training
- {id: unet18, role: size, extends: [mask_network, restoring_network, centre_network], title: ResNet-18,
   pretrained: timm/resnet18.a1_in1k, side: 320, gflop: 2}
- {id: unet50, role: size, extends: [mask_network, restoring_network, centre_network], title: ResNet-50,
   pretrained: timm/resnet50.a1_in1k, side: 768, gflop: 30}
- id: tuned_texts
  role: model
  priority: 10
  needs: [prose, modelled]
  packages: [torch, transformers]
  passes: 0.75
  uses: [log_metric]
  title: A fine-tuned text network
  how: Train on the text, or the pair of texts, with AdamW, for as many epochs as the time limit allows.
  setup:
  - parts = (TextNetwork, [PRETRAINED, LAYERS], TextReader(TEXTS, PRETRAINED), settings, rows_to_predict(folder))
  estimator: FineTunedRegressor(*parts)
  classifier: FineTunedClassifier(*parts)
  multilabel: FineTunedLabels(*parts)
  hyperparameters: &text_training
    learning_rate: {value: 0.00003, range: [0.00001, 0.0005], log: true}
    epochs: {value: 3, range: [1, 8]}
- id: tuned_spans
  role: model
  priority: 6
  needs: [span]
  packages: [torch, transformers]
  passes: 0.5
  labels: [Natural Language Processing/Question Answering]
  title: A fine-tuned span picker
  how: Score each token as the answer's first and last, and take the span with the best expected overlap.
  estimator: FineTunedSpans(PRETRAINED, LAYERS, TEXTS, SMALL_CATEGORIES, settings, rows_to_predict(folder))
  hyperparameters: *text_training
- {id: half_minilm, role: size, extends: [tuned_texts], title: Half of MiniLM, layers: 3,
   pretrained: sentence-transformers/all-MiniLM-L6-v2, gflop: 0.011, per_token: true, values: {learning_rate: 0.0003}}
- {id: minilm, role: size, extends: [tuned_texts, tuned_spans], title: MiniLM, layers: 6,
   pretrained: sentence-transformers/all-MiniLM-L6-v2, gflop: 0.022, per_token: true, values: {learning_rate: 0.0002}}
- {id: distilroberta, role: size, extends: [tuned_texts, tuned_spans], title: DistilRoBERTa, layers: 6,
   pretrained: distilbert/distilroberta-base, gflop: 0.087, per_token: true, values: {learning_rate: 0.00005}}
- {id: roberta, role: size, extends: [tuned_texts, tuned_spans], title: RoBERTa, layers: 12,
   pretrained: FacebookAI/roberta-base, gflop: 0.175, per_token: true}

# Pretrained models that are not trained further

- id: chronos
  role: model
  priority: 12
  needs: [time, value]
  packages: [torch, chronos]
  uses: [timeline, log_metric]
  labels: [Sequential Modeling/Time Series Forecasting]
  title: A pretrained forecaster
  how: Forecast each series' median from its history alone.
  estimator: ChronosForecast(timeline, PRETRAINED)
- {id: chronos_2, role: size, extends: [chronos], title: Chronos-2, pretrained: amazon/chronos-2, gflop: 0.03}
- id: in_context
  role: model
  priority: 17
  needs: [table, modelled, under_200000_rows]
  unless: [time, many_outputs, several_targets]
  packages: [torch, tabicl]
  uses: [columns, levels, log_metric]
  title: A pretrained model of tables
  how: Predict from the training rows as context, with no training.
  estimator: in_context_regressor()
  classifier: in_context_classifier()
- {id: tabicl, role: size, extends: [in_context], title: TabICL, pretrained: jingang/TabICL, gflop: 1}
