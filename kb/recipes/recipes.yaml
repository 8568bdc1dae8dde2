# Recipe steps, in the order in which they appear in a script. Each one's code is in the .py file of its name.
#   role      model: starts a draft. option: one improvement. part: comes in through another step's `uses`.
#   needs     traits that the task must have (see automind_ray/task/traits.py); `unless`, traits that it must not.
#   uses      steps that come along, each if it fits the task.
#   extends   an option applies to a script that has one of these steps.
#   priority  drafts and options are tried from the lowest number up.
format: 1
defaults:
  kind: recipe
  written_by: model
  labels: [General Machine Learning/Classification, General Machine Learning/Regression]
entries:
- {id: load, role: part, title: Load the tables, how: Read ids and categories as text so that they stay as written.}
- {id: target, role: part, needs: [modelled], title: Encode the target,
   how: 'Give every target one matrix form, and set rows aside for tuning in the way that the test rows differ.'}
- {id: outputs, role: part, title: Fit each output, how: Fit one estimator for all classes or one for each target.}
- {id: calibrate, role: part, needs: [classification], title: Calibrate margins,
   how: Fit one softmax temperature on held-out margins.}
- {id: log_metric, code: log_target, role: part, needs: [log_metric], title: Learn the logarithm,
   how: 'The metric is on a log scale, so fit log(1 + y) and turn predictions back.'}
- {id: log_target, role: option, priority: 30, needs: [skewed], unless: [log_metric], extends: [columns, panel],
   title: Learn the logarithm of a skewed target,
   how: Fit log(1 + y) so that a few large values do not dominate and effects multiply.}
- {id: moments, role: part, needs: [timed], title: Parse dates, how: Turn each date into a point in time.}
- {id: columns, role: part, uses: [dates, vectors, codes, sides, images, audio, topics], title: Collect the features,
   how: 'Keep numbers as they are, and categories with the levels seen in training.'}
- {id: dates, role: part, needs: [dates], uses: [moments], title: Take dates apart,
   how: 'Add the day count, month, weekday, day and hour of each date.'}
- {id: vectors, role: part, needs: [vectors], title: Unpack lists of numbers,
   how: 'Give each place in a list a column, and add its length, mean, spread and range.'}
- {id: codes, role: part, needs: [codes], title: Split structured codes,
   how: 'Split codes such as A/12/x into parts, and count the rows whose id starts alike.'}
- {id: sides, role: part, needs: [sides], title: Aggregate the side tables,
   how: 'Per key, take row counts, statistics of numbers and a column for each common category.'}
- {id: files, role: part, title: Find each row's file, how: Read files by the view's patterns.}
- {id: images, role: part, needs: [image], uses: [files], title: Describe images by their edges,
   how: 'Centre and scale the figure, then pool gradients in 8 directions on an 8 by 8 grid, and add tones.'}
- {id: audio, role: part, needs: [wav], uses: [files], title: Describe sounds by their cepstra,
   how: 'Trim silence, compute 13 MFCCs, stretch them to 8 segments, and add their mean, spread and change.'}
- {id: tokens, role: part, title: Split text into tokens,
   how: 'Take words and punctuation, or characters where there are no spaces.'}
- {id: topics, role: part, needs: [prose, features], uses: [tokens], title: Reduce text to topics,
   how: 'Give each text column 30 SVD components of its TF-IDF, and its length.'}
- {id: panel, role: part, needs: [time], uses: [moments], title: Lay out the series,
   how: 'Arrange the target by series and period, and find the season at which it changes least.'}
- {id: lags, role: part, needs: [time], unless: [many_outputs], uses: [panel], title: Add lags beyond the horizon,
   how: Use only history as old as the forecast horizon. Predict the departure from each series' recent level.}
- {id: totals, role: option, priority: 40, needs: [numbers], extends: [columns], title: Sum the amounts of a row,
   how: 'Add totals of the columns that are often zero, and counts of zero and missing cells.'}
- {id: frequencies, role: option, priority: 25, needs: [many_levels], extends: [boosting, forest],
   title: Encode categories by frequency, how: 'Add how common each value is, and any number that it ends in.'}
- {id: target_means, role: option, priority: 35, needs: [categories], unless: [time, many_outputs],
   extends: [columns], title: Encode categories by the target,
   how: 'Replace large categories by smoothed target means, computed out of fold so that no row sees its label.'}
- {id: importance, role: part, title: Rank the features, how: Rank features with a small forest of randomised trees.}
- {id: interactions, role: option, priority: 45, needs: [numbers], unless: [many_outputs], uses: [importance],
   extends: [columns], title: Combine the strongest features,
   how: Add products and ratios of the five most important numeric features.}
- {id: dense, role: part, uses: [columns], title: Scale the features,
   how: 'One-hot encode categories, take logarithms of skewed numbers, fill gaps and standardise.'}
- {id: weighted, role: option, priority: 10, needs: [table], unless: [many_outputs], uses: [importance],
   extends: [kernel, neighbours, network], title: Weigh features by importance,
   how: 'Stretch each feature by a power of its importance, so that distances follow what matters.'}
- {id: words, role: part, uses: [tokens], title: Count words and word pairs,
   how: 'TF-IDF of words, pairs and punctuation.'}
- {id: characters, role: option, priority: 10, extends: [words], title: Add character n-grams,
   how: 'Add TF-IDF of 2 to 5 characters, which catches spelling, inflection and style.'}
- {id: shallow_trees, role: option, priority: 15, extends: [boosting], title: Grow shallow trees,
   how: Six leaves on a third of the columns overfit less on small or noisy tables.}
- {id: random_splits, role: option, priority: 20, extends: [boosting], title: Randomise the split points,
   how: Extremely randomised splits make boosted trees smoother.}
- {id: deep_trees, role: option, priority: 50, unless: [small], extends: [boosting], title: Grow deeper trees,
   how: More leaves with a stronger penalty find interactions in large tables.}
- {id: seasonal, role: model, priority: 5, needs: [time, value], uses: [load, target, log_metric, panel, write],
   labels: [Sequential Modeling/Time Series Forecasting], title: Seasonal smoothing,
   how: 'Forecast each series by its recent level, its seasonal pattern and the damped growth of all series.'}
- {id: text_bayes, role: model, priority: 6, needs: [prose, classification], packages: [scikit-learn],
   uses: [load, target, calibrate, words, write], labels: [Natural Language Processing/Text Classification],
   title: Naive Bayes on n-grams, how: Multinomial naive Bayes with tuned smoothing and temperature.}
- {id: text_linear, role: model, priority: 7, needs: [prose, modelled], packages: [scikit-learn],
   uses: [load, target, outputs, log_metric, dense, words, write], title: A linear model on n-grams,
   how: Logistic or ridge regression on TF-IDF and the other columns.}
- {id: text_ratios, role: model, priority: 8, needs: [prose, modelled], unless: [regression, soft],
   packages: [scikit-learn], uses: [load, target, words, write],
   labels: [Natural Language Processing/Text Classification], title: Logistic regression on naive Bayes ratios,
   how: 'For each label, scale n-grams by their log-count ratio before a logistic regression.'}
- {id: linear, role: model, priority: 10, needs: [features, modelled], packages: [scikit-learn],
   uses: [load, target, outputs, log_metric, lags, dense, write], title: A regularised linear model,
   how: 'Ridge or logistic regression on scaled features, with the penalty tuned.'}
- {id: boosting, role: model, priority: 11, needs: [features, modelled], unless: [many_outputs],
   packages: [scikit-learn, lightgbm], uses: [load, target, outputs, log_metric, columns, lags, write],
   title: Gradient-boosted trees, how: 'LightGBM, with the number of rounds found by early stopping, then refitted.'}
- {id: discriminant, role: model, priority: 12, needs: [features, classification, many_outputs],
   packages: [scikit-learn], uses: [load, target, calibrate, dense, write], title: Shrunken linear discriminants,
   how: 'With few rows per class, share one shrunken covariance among all classes, and calibrate out of fold.'}
- {id: kernel, role: model, priority: 13, needs: [features, modelled, small], unless: [time],
   packages: [scikit-learn], uses: [load, target, calibrate, log_metric, dense, write], title: Kernel ridge regression,
   how: 'A Matern kernel on scaled features, with width and ridge chosen by exact leave-one-out error.'}
- {id: forest, role: model, priority: 16, needs: [features, modelled], unless: [time],
   packages: [scikit-learn],
   uses: [load, target, log_metric, dense, write], title: Extremely randomised trees,
   how: 'A forest needs little tuning, and errs differently from boosting.'}
- {id: network, role: model, priority: 15, needs: [features, modelled], unless: [time], packages: [scikit-learn],
   uses: [load, target, log_metric, dense, write], title: Small neural networks,
   how: The mean of three perceptrons with two layers and weight decay.}
- {id: constant, role: model, priority: 9, needs: [group, value], packages: [scikit-learn],
   uses: [load, target, log_metric, write], title: The typical value,
   how: 'When the test groups are new and few are known, features may not carry over; a constant anchors the blend.'}
- {id: neighbours, role: model, priority: 17, needs: [features, modelled, small], unless: [time],
   packages: [scikit-learn], uses: [load, target, log_metric, dense, write], title: Nearest neighbours,
   how: 'A distance-weighted mean of the nearest rows, their number chosen by leave-one-out error.'}
- {id: span, role: model, priority: 5, needs: [span], packages: [scikit-learn, lightgbm], uses: [load],
   labels: [Natural Language Processing/Question Answering], title: Pick the span word by word,
   how: 'Boosted trees give each word its chance of being kept; take the span with the best expected overlap.'}
- {id: write, role: part, title: Write the submission,
   how: 'Undo target transforms, and write probabilities to scores.csv beside any labels.'}
