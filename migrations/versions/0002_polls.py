"""A gallery keeps its votes, so that a runner-up can replace a masterpiece that is taken down."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("galleries", sa.Column("polls", sa.LargeBinary))
