# Three seeds
#
# One run is one draw of starting weights. If another network beats it by a
# little, is that a better procedure, or a luckier draw?
#
# Procedure A is the moons lesson's: hidden layers of 10 and 5 units, ReLU,
# and a learning rate of 0.001. Procedure B is a rival that you design, by
# changing one of those three.
#
# Each trains three times, on fresh moons, with seeds that you declare now.
# You choose between them on validation. Only then do you open the test set,
# and you report all three seeds, whatever they show.
version: 1
exercise: three-seeds
variant: 26

# 1. HYPOTHESIS. Type each answer after its colon and a space. Put long text
# on indented lines below `reasoning: |`. Your own comments are kept. When you
# are done: neurona workshop commit three-seeds
hypothesis:
  # Declare three different model seeds. Any will do, as long as you pick them
  # before seeing a result.
  # (3 whole numbers: 1st seed; 2nd seed; 3rd seed)
  seeds: [7, 8, 9]

  # Think of the one change that your rival B will make. Compared with A's,
  # its mean validation loss will be…
  # (lower | same | higher)
  rival: LOWER  # not sure

  # Why do you expect that? Say it in your own words.
  # (free text)
  reasoning: |
    Wider layers should follow the curve better.
    ¿O no?

# 2. EXPERIMENTS. To run them and see the charts: neurona workshop run three-
# seeds
# B starts as a copy of A. Make the change that you had in mind. Both then
# train once with each of your seeds.
# - B differs from A in one thing only
# - Both have the same budget of epochs
# - You choose the lower mean validation loss
# - You report every seed that you declared
experiments:
  # Procedure B
  b:
    # hidden units (such as [64, 32])
    model.hidden: 16, 8
    # activation (identity | sigmoid | tanh | relu)
    model.activation: relu
    # learning rate (from 0.0001 to 0.1)
    train.learning_rate: 0.001
    # epochs (from 1 to 3000)
    train.epochs: 3000

# 3. RESULTS. Report what you found. When you come to the test set: neurona
# workshop open-test three-seeds
results:
  # Which procedure do you choose? Go by the mean validation loss.
  #   a) Procedure A
  #   b) Procedure B
  # (choose one)
  chosen: b

  # What is your chosen procedure's test accuracy with each seed?
  # (3 numbers from 0 to 1, to 2 decimals: 1st seed; 2nd seed; 3rd seed)
  test_accuracies: 0,96; 96 %; .96

  # What is the mean of the three?
  # (a number from 0 to 1, to 3 decimals)
  test_mean: 0.960

  # What is their sample standard deviation? Square each one's distance from
  # the mean, add those up, divide by n − 1 = 2, and take the square root.
  # (a number, to 3 decimals)
  test_spread: 0

# 4. CONCLUSION. Then, for your marks: neurona check three-seeds
conclusion:
  # Was your hypothesis supported or refuted? It is supported only if every
  # prediction held. Owning a refutation costs nothing.
  # (supported | refuted)
  verdict: supported

  # Which of these may you now say?
  #   a) The mean is a fair estimate for my procedure, because the test set
  #      had no part in choosing it.
  #   b) I can keep the seed with the best test accuracy, and quote that
  #      figure for it.
  #   c) The spread tells me how much the accuracy would change on another
  #      sample of moons.
  #   d) The spread covers only the luck of the starting weights and the order
  #      of batches.
  # (choose all that are right)
  reasons: [D, A]

  # What does this show, and what does it not? This is for your instructor,
  # and is not scored.
  # (free text)
  notes: The gap is smaller than the one between the seeds of A.
