view-not-a-list = `{ $source }` is not a list.
    .remedy = Give a list, such as `range(4)` or `net.train.x`.
view-too-many = A chart shows at most { $most } of these.
    .remedy = Give fewer.
view-rows = Rows
