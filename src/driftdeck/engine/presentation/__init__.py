"""What a `Presenter` is built from, and the optional parts that it can offer."""
