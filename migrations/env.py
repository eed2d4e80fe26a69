"""Runs the migrations on the connection that the server hands in at start-up."""

from alembic import context

from tadawak.store.tables import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
)
with context.begin_transaction():
    context.run_migrations()
