define:
  by_hand(z): divide(exp(shifted(z)), total(z))
  loss(z, true_class): max(z) + ln(total(z)) - z[true_class]
hypothesis:
  shift: a
  worst: b
  reasoning:
    en: The factor exp(−m) cancels in the fraction. The loss is about how far the true logit trails the largest.
    es: El factor exp(−m) se cancela en la fracción. La pérdida es más o menos lo que le falta al logit real para alcanzar al mayor.
results:
  small: by_hand(logits[0])
  huge: by_hand(logits[1])
  losses: each(loss, logits, labels)
  mean_loss: mean(each(loss, logits, labels))
  gradient: subtract(by_hand(logits[2]), [0, 1, 0])
conclusion:
  verdict: supported
  reasons: b, c
  notes:
    en: After subtracting m, every exponential lies between 0 and 1 and S is at least 1, so nothing overflows and ln S is safe. This is why loss functions take logits and not probabilities. One confident mistake makes almost all of this batch's loss, yet its gradient stays between −1 and 1.
    es: Tras restar m, cada exponencial queda entre 0 y 1 y S vale al menos 1, así que nada se desborda y ln S no da problemas. Por eso las funciones de pérdida reciben logits y no probabilidades. Un solo error confiado aporta casi toda la pérdida del lote, y aun así su gradiente queda entre −1 y 1.
