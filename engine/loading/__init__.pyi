from .diagnostics.catalogue_errors import catalogue_errors as catalogue_errors
from .diagnostics.faults import (
    Diagnostic as Diagnostic,
    Fault as Fault,
    ScenarioError as ScenarioError,
    Spot as Spot,
    describe as describe,
    excerpt as excerpt,
    fault as fault,
)
from .diagnostics.suggestions import ids_by_name as ids_by_name
from .file_names import MAIN_FILE as MAIN_FILE, holds_tests as holds_tests, shown_path as shown_path, zip_of as zip_of
from .folders import (
    as_saved as as_saved,
    find_scenario as find_scenario,
    home as home,
    toml_files as toml_files,
)
from .loader import load as load, load_text as load_text, restore as restore
from .scenario_list import Listing as Listing, listings as listings
from .toml.sources import Source as Source
from .validating import Loaded as Loaded, load_files as load_files
from .validation.introspection import Parts as Parts
