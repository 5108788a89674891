"""A server's own rules for problem events."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("servers", sa.Column("rules", sa.Text))
    op.add_column("characters", sa.Column("former_skills", sa.Text))
